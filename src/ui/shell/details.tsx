import { type ComponentType, lazy, type ReactNode } from 'react';
import { setPage, usePage } from '../state/page-store.ts';
import { WarningsPanel, WarningsTitle } from '../warnings/warnings-panel.tsx';
import { Guard } from '../widgets/guard.tsx';
import { Tabs } from '../widgets/tabs.tsx';

interface DetailsTab {
  id: string;
  title: ReactNode;
  Panel: ComponentType;
}

const TABS: readonly DetailsTab[] = [
  { id: 'warnings', title: <WarningsTitle />, Panel: WarningsPanel },
  { id: 'code', title: 'CUDA code', Panel: lazy(() => import('../code/code-panel.tsx')) },
  { id: 'values', title: 'Texel values', Panel: lazy(() => import('../values/value-table.tsx')) },
  { id: 'profile', title: 'Profile', Panel: lazy(() => import('../profile/profile-plot.tsx')) },
  {
    id: 'probes',
    title: 'Coordinate list',
    Panel: lazy(() => import('../probe-list/probe-list-panel.tsx')),
  },
];

/** The tabs below the views. */
export function Details(): ReactNode {
  const wanted = usePage((page) => page.detailsTab);
  const { id, Panel } = TABS.find((tab) => tab.id === wanted) ?? TABS[0];
  return (
    <Tabs
      label="Details"
      tabs={TABS}
      current={id}
      onChange={(detailsTab) => setPage({ detailsTab })}
    >
      <Guard key={id} name="This tab">
        <Panel />
      </Guard>
    </Tabs>
  );
}
