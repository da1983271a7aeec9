import { Fragment, type ReactNode } from 'react';
import { COURSES } from '../../lessons/catalogue.ts';
import { reportProblem } from '../state/notices.ts';
import { Menu, MenuItem } from '../widgets/menu.tsx';
import { startLesson, startOwnLesson } from './moves.ts';

export function LessonsMenu(): ReactNode {
  return (
    <Menu className="quiet" label="Lessons">
      {Object.entries(COURSES).map(([course, lessons]) => (
        <Fragment key={course}>
          <h2>{course}</h2>
          {lessons.map(({ id, title, hint }) => (
            <MenuItem key={id} hint={hint} onPick={() => startLesson(id).catch(reportProblem)}>
              {title}
            </MenuItem>
          ))}
        </Fragment>
      ))}
      <h2>Your own</h2>
      <MenuItem hint="This scene becomes its first step" onPick={startOwnLesson}>
        Write a lesson
      </MenuItem>
    </Menu>
  );
}
