export { playFrom } from "../table/practice.js";
