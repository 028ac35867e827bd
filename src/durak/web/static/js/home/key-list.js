export { keyList } from "../table/key-list.js";
