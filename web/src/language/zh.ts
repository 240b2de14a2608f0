// All Chinese texts of the page itself. They were translated by a language model.

import { EDIT } from "../edit/zh";
import { MAKE } from "../make/zh";
import { PLAY } from "../play/zh";
import { SOLVE } from "../solve/zh";
import { SHARED } from "../ui/zh";

export const ZH = { ...SHARED, ...PLAY, ...MAKE, ...EDIT, ...SOLVE };
