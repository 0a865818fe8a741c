import {
  Button,
  DrawerBody,
  DrawerHeader,
  DrawerHeaderTitle,
  makeStyles,
  OverlayDrawer,
} from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Muted, Stack } from './layout.js';

const useStyles = makeStyles({
  body: { overflowWrap: 'anywhere', paddingBlock: '8px 24px' },
});

/** A menu closes as its dialog opens, so the menu's button stands in for the item. */
function focusedControl(): Element | null {
  const menuButtonId = document.activeElement?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return menuButtonId ? document.getElementById(menuButtonId) : document.activeElement;
}

/** Dialogs here are drawn only while they are open, so the keyboard is put back by hand when one goes. */
export function useReturnFocus(): void {
  const [opener] = useState(focusedControl);
  useEffect(
    () => () => {
      requestAnimationFrame(() => {
        if (document.activeElement !== document.body) return;
        if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
        else document.querySelector('main')?.focus({ preventScroll: true });
      });
    },
    [opener],
  );
}

interface Props {
  /** What kind of panel it is. It stands above the title. */
  kind?: string;
  title: string;
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

export function Panel({ kind, title, width = 760, onClose, children }: Props): ReactElement {
  const styles = useStyles();
  useReturnFocus();
  const close = <Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={onClose} />;
  return (
    <OverlayDrawer
      open
      position="end"
      style={{ width, maxWidth: '100%' }}
      aria-label={kind ? `${kind}: ${title}` : title}
      onOpenChange={onClose}
    >
      <DrawerHeader role="none" style={{ gap: 0 }}>
        {kind && <Muted small>{kind}</Muted>}
        <DrawerHeaderTitle action={close}>{title}</DrawerHeaderTitle>
      </DrawerHeader>
      <DrawerBody tabIndex={0} role="group" aria-label={title}>
        <Stack gap={20} className={styles.body}>
          {children}
        </Stack>
      </DrawerBody>
    </OverlayDrawer>
  );
}
