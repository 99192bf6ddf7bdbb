import type { Language } from "../../../engine/error";
import { en } from "./en";
import { ko } from "./ko";

/** What the checker says. English sets the keys, so one missing in another language is a type error. */
export type CheckWords = typeof en;

export const CHECK_WORDS: Record<Language, CheckWords> = { en, ko };
