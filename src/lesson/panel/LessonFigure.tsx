import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Figure } from '../../figure/Figure.tsx';
import { explainFault } from '../../language/fault.ts';
import { useWords } from '../../language/interface.ts';
import { useLesson, useLessonState } from '../context.ts';
import { isVisible } from '../state.ts';
import { moveHandle, usePicture, useSkippedDrawings } from './usePicture.ts';

/** The description as it stood when the last gesture ended, so that a drag is announced once. */
function useAnnouncement(description: string): string {
  const { store } = useLesson();
  const [text, setText] = useState('');
  const settled = useLessonState((state) => state.settled);
  const announce = useEffectEvent(() => setText(description));
  useEffect(() => {
    if (settled !== store.getInitialState().settled || store.getState().future.length > 0) announce();
  }, [settled, store]);
  return text;
}

interface Props {
  /** Laid over the canvas, under the handles. */
  readonly children?: ReactNode;
}

export function LessonFigure({ children }: Props): ReactElement {
  const open = useLesson();
  const { lesson, store } = open;
  const words = useWords();
  const picture = usePicture();
  const lit = useLessonState((state) => state.lit);
  const fitKey = useLessonState(
    (state) =>
      `${state.jumps} ${lesson.overlays.map(({ id, refits }) => refits && isVisible(lesson, state, id))}`,
  );
  const refusal = useLessonState((state) => state.refusal);
  const why = refusal === 'locked' ? words.figure.locked : refusal && explainFault(refusal, words);
  const remark = why ?? picture.remark;
  return (
    <>
      <Figure
        picture={picture}
        inBetween={useSkippedDrawings()}
        moving={useLessonState((state) => state.changing)}
        lit={lit}
        fitKey={fitKey}
        onMove={(handle, value) => moveHandle(open, handle, value)}
        onCommit={store.commit}
        onSelect={({ id }) => store.setState({ selected: id, refusal: null })}
        onPoint={(term) => term !== store.getState().lit && store.setState({ lit: term })}
      >
        {children}
        <p className="spoken" aria-live="polite">
          {useAnnouncement(picture.description)}
        </p>
      </Figure>
      <div role="status">{remark && <p className="remark">{remark}</p>}</div>
    </>
  );
}
