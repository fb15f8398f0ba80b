const isProjectsCopy =
  process.env.npm_command !== undefined && /\/node_modules\//.test(process.argv[1] ?? "");

/** What goes before `eea` in a suggested command. A project's own copy is not on the user's PATH. */
export const LAUNCHER: string = isProjectsCopy ? "npx --no -- " : "";
