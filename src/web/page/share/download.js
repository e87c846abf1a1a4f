// Handing the player a file.

/** @import { NamedBytes } from 'core' */

// A browser may ask where to save it before it reads the address.
const KEEP_ADDRESS_MS = 5 * 60_000;

/** @param {NamedBytes} file */
export function download({ name, bytes }) {
  const anchor = document.createElement('a');
  anchor.download = name;
  // Without this type, some browsers add ".txt" to the name.
  anchor.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEEP_ADDRESS_MS);
}

/**
 * For the device's own list of apps to send by. Chromium sends only files whose ending it knows,
 * and Broadside knows a recording by its first line.
 * @param {NamedBytes} recording
 */
export const asTextFile = ({ name, bytes }) =>
  new File([bytes], `${name}.txt`, { type: 'text/plain' });

export const canSendFiles = () =>
  navigator.canShare?.({ files: [asTextFile({ name: 'trial', bytes: new Uint8Array(1) })] }) ===
  true;
