export * from "./exports/acting";
export * from "./exports/learning";
export * from "./exports/memory";
