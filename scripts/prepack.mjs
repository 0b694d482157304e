// Builds a package that is packed from its own folder, as pnpm does for a git URL with `#path:`.
import { setUpToPack } from "./set-up.mjs";

await setUpToPack();
