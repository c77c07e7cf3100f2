/** The WebAssembly module, deflated and in base64. The build supplies it. */
declare module "leeway:wasm" {
  const packed: string;
  export default packed;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** The function that the build wraps the whole script in, so that a lesson file can carry a copy of it. */
declare const leewayScript: () => void;
