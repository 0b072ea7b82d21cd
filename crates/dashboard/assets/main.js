import { startDialogs } from "./dialogs.js";
import { startForms } from "./forms.js";
import { startLab } from "./lab.js";
import { startLive } from "./live.js";
import { startRows } from "./rows.js";

startDialogs();
startForms();
startRows();
startLab();
startLive();
