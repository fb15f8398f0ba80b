export { startViewer, type ViewerOptions } from "./server/start-viewer";
