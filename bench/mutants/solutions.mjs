// The right solutions in solutions/. A file's name begins with its problem's.
import { readdirSync, readFileSync } from "node:fs";
import { problemNamed } from "./problems.mjs";

const FOLDER = new URL("solutions/", import.meta.url);

export const solutionFiles = () => readdirSync(FOLDER);

export function readSolution(file) {
  return {
    source: readFileSync(new URL(file, FOLDER), "utf8"),
    isPython: file.endsWith(".py"),
    problem: problemNamed(file.split(/[-.]/)[0]),
  };
}
