import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import quill from 'game-icon:quill-ink';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { ChooseList } from './ChooseList.tsx';
import { ImportPreview } from './ImportPreview.tsx';
import { ImportRows } from './ImportRows.tsx';
import { useRosterImport } from './use-roster-import.ts';
import styles from './RosterImport.module.css';

const KEEP_IN_VIEW_MS = 2000;

export function RosterImport({ seasonId }: { seasonId: string }): ReactNode {
  const importer = useRosterImport(seasonId);
  const { step } = importer;
  // Kept here, so that going back from a preview loses nothing.
  const [text, setText] = useState('');

  // Each step replaces the button that led to it, which had the focus.
  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(step.name);
  useEffect(() => {
    if (shownStep.current !== step.name) heading.current?.focus();
    shownStep.current = step.name;
  }, [step.name]);

  // The new members arrive a moment after the result, and on a phone they push it off the screen.
  useEffect(() => {
    if (step.name !== 'done') return;
    const observer = new ResizeObserver(() => heading.current?.scrollIntoView({ block: 'center' }));
    observer.observe(document.body);
    const timer = setTimeout(() => observer.disconnect(), KEEP_IN_VIEW_MS);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [step.name]);

  const isChanged = step.name === 'done' && step.plan.added.length + step.plan.updated.length > 0;
  const title = {
    choose: t`Add members`,
    preview: t`Check the list`,
    done: isChanged ? t`The roster is saved` : t`Nothing changed`,
  }[step.name];

  return (
    <section className={clsx('panel stack', styles.panel)} aria-label={t`Add members`}>
      <h2 ref={heading} tabIndex={-1} className={styles.title}>
        <Icon outline={quill} />
        {title}
      </h2>
      {step.name === 'choose' && <ChooseList importer={importer} text={text} onText={setText} />}
      {step.name === 'preview' && <ImportPreview importer={importer} {...step} />}
      {step.name === 'done' && (
        <>
          <ImportRows plan={step.plan} tense="done" />
          <Button
            onClick={() => {
              setText('');
              importer.restart();
            }}
          >
            {t`Add more`}
          </Button>
        </>
      )}
    </section>
  );
}
