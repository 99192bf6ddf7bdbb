export const SAMPLE = "6\n3 1 1\n1 3 1\n1 1 3\n3 1 1\n1 3 1\n1 1 3\n1 3 1\n1 3 1\n2 1 1\n3 1 1\n1 1 2\n1 1 3";
