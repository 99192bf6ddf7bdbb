import { count } from "../../../words/count";
import type { CheckWords } from "./index";

export const ko: CheckWords = {
  button: "DP 검사",
  title: "내 DP 검사",
  modeLabel: "프로그램에 넣을 입력",
  modes: { tests: "테스트 입력", input: "지금 입력" },
  runTests: {
    mukjjippa: "1. 입력마다 프로그램을 한 번씩 실행합니다.",
    vampiros: "1. 채점에 나올 수 있는 모든 케이스로 프로그램을 실행합니다.",
    model: "1. 입력마다 프로그램을 한 번씩 실행합니다.",
  },
  runInput: "1. 지금 그림의 입력으로 프로그램을 실행합니다.",
  allCases: "케이스 5,000개",
  inputNumber: (which) => `입력 ${count(which)}`,
  figureInput: "그림의 입력",
  copy: "복사",
  download: "내려받기",
  printTable: "표를 출력하는 코드",
  snippetNames: {
    mukjjippa: "DP 계산이 끝난 뒤에 넣습니다. dp[t]는 t턴이 지난 뒤의 F1~F5입니다.",
    vampiros: "r번째 턴의 맨 앞에 넣습니다. cur[a]는 플레이어 1이 a번 더 맞으면 쓰러지는 상태의 확률입니다.",
  },
  paste: { tests: "2. 출력을 붙여 넣습니다.", input: "2. 출력한 답이나 표를 붙여 넣습니다." },
  hints: {
    tests: { mukjjippa: "답 3개를 순서대로", vampiros: "한 줄에 하나씩, 답 5,000개", model: "답을 순서대로" },
    input: {
      mukjjippa: "확률 또는 값: 한 줄에 한 턴씩, F1부터 F5까지",
      vampiros: "확률: 한 줄에 한 턴씩, a = 0부터\n값: 한 줄로",
      model: "표: 배열 그대로, 또는 상태마다 한 줄에 변수와 값을",
    },
  },
  openOutput: "출력 파일 열기",
  clear: "지우기",
  hidden: "판정에 답이 드러나므로 지금은 가려 둡니다.",
  working: "검사하는 중",
  commandLine: "명령줄에서는 프로그램을 대신 실행해 줍니다.",
  install: "probdp 폴더에서 설치:",
  saveModel: "모델 내려받기",
  command: "명령",
  firstCell: (turn, state) => `처음 달라지는 칸: ${count(turn)}턴 뒤, ${state}`,
  firstValue: (turn, state) =>
    `계산 순서로 처음 틀리는 값: ${turn === undefined ? "" : `${count(turn)}턴 뒤, `}${state}`,
  smallestCase: "틀린 케이스 중 가장 작은 것:",
  someCase: "케이스:",
  yours: (line) => `내 출력 (${count(line)}번째 줄)`,
  expected: "올바른 값",
  explainCell: "이 칸 설명 보기",
  openCase: "이 케이스 열기",
  tryTable: "표를 붙여 넣으면 어디서부터 틀렸는지 알 수 있습니다.",
  tryTests: "테스트 입력으로 검사하기",
  badInput: "아직 검사할 수 없습니다.",
};
