export type { Format, RenderOptions } from "./options";
export { render } from "./render";
