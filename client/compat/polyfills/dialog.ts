import dialogPolyfill from 'dialog-polyfill';

function markAncestors(): void {
  for (const ancestor of document.querySelectorAll('[data-holds-dialog]'))
    ancestor.removeAttribute('data-holds-dialog');
  for (const dialog of document.querySelectorAll('dialog[open]')) {
    for (let ancestor = dialog.parentElement; ancestor; ancestor = ancestor.parentElement)
      ancestor.setAttribute('data-holds-dialog', '');
  }
}

/** Adds what the library leaves out: the top layer, the return of focus, and a second `close`. */
function register(dialog: HTMLDialogElement): void {
  dialog.setAttribute('data-polyfilled', '');
  dialog.setAttribute('aria-modal', 'true');
  dialogPolyfill.forceRegisterDialog(dialog);
  const [showModal, close] = [dialog.showModal.bind(dialog), dialog.close.bind(dialog)];
  let opener: Element | null = null;
  dialog.showModal = () => {
    opener = document.activeElement;
    showModal();
    // The backdrop covers the page already, and this could cover the dialog too.
    document.querySelector('._dialog_overlay')?.setAttribute('hidden', '');
    markAncestors();
  };
  dialog.close = (value) => dialog.hasAttribute('open') && close(value);
  dialog.addEventListener('close', () => {
    markAncestors();
    if (opener instanceof HTMLElement) opener.focus();
  });
}

/** Each dialog is registered when it is first opened, and from then on has methods of its own. */
export function polyfillDialog(): void {
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      register(this);
      this.showModal();
    },
  });
}
