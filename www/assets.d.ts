declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.dp" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.woff2" {
  const base64: string;
  export default base64;
}
