import { makeStyles, Portal, Toaster } from '@fluentui/react-components';
import type { KeyboardEvent, ReactElement } from 'react';

const useStyles = makeStyles({
  // One above Fluent UI's dialogs, which are added to the page later.
  layer: { zIndex: 1_000_001 },
  corner: { bottom: 0, position: 'fixed', right: 0 },
});

/**
 * Fluent UI holds Tab inside a toast, to cycle through buttons that these do not have. The list of toasts has a focus
 * trap of its own, which the empty `data-tabster` below replaces.
 */
function letTabLeave(event: KeyboardEvent): void {
  if (event.key === 'Tab') event.stopPropagation();
}

/** The toasts, in a landmark of their own. */
export function Notifications(): ReactElement {
  const styles = useStyles();
  return (
    <Portal mountNode={{ className: styles.layer }}>
      <aside aria-label="Notifications" className={styles.corner} onKeyDownCapture={letTabLeave}>
        <Toaster inline position="bottom-end" data-tabster="{}" />
      </aside>
    </Portal>
  );
}
