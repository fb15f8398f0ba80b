/** For a command that keeps much. With memory to spare, V8 lets garbage grow to three times what is kept. */
export function collectSooner(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=10");
}
