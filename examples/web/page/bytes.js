/* global fromBase64 */
/* exported pack, unpack */
"use strict";

/**
 * UTF-8, then zlib, then base64. zlib's checksum shows when the result has been cut short or changed.
 * @param {string} text
 */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * Throws if it is damaged. Gives undefined, without unpacking the rest, as soon as it has `limit` bytes.
 * @param {string} packed
 * @param {number} limit
 */
async function unpack(packed, limit) {
  const reader = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size >= limit) return reader.cancel();
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
