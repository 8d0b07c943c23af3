/** Says whether the text was copied. Call it within the click, and pass a promise if the text is not ready by then. */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === 'string') await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text.then(asBlob) })]);
    return true;
  } catch {
    return copyByCommand(await text);
  }
}

function asBlob(text: string): Blob {
  return new Blob([text], { type: 'text/plain' });
}

/** Plain http has no clipboard API, and a frame such as itch.io's is denied it. The older command works in both. */
function copyByCommand(text: string): boolean {
  let isCopied = false;
  function fill(event: ClipboardEvent): void {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    isCopied = true;
  }
  document.addEventListener('copy', fill);
  document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}
