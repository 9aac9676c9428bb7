// pdf.js's build for Node 20 replaces these two with slower versions in JavaScript, for rare cases that it never meets.
const { push } = Array.prototype;
const { parse } = JSON;
export const { getDocument, OPS, Util } = await import('pdfjs-dist/legacy/build/pdf.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
Array.prototype.push = push;
JSON.parse = parse;
