export { localDate } from "./figures.js";
