import { library } from "../tooling/src/build";

export default library({ entry: ["index", "internal", "page"] });
