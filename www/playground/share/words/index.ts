import type { Language } from "../../../engine/error";
import { en } from "./en";
import { ko } from "./ko";

export type ShareWords = typeof en;

export const SHARE_WORDS: Record<Language, ShareWords> = { en, ko };
