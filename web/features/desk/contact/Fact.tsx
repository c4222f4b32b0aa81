import type { ReactNode } from 'react';

export function Fact(props: { name: string; otherwise?: string; children: ReactNode }) {
  return (
    <>
      <dt>{props.name}</dt>
      <dd data-missing={!props.children || undefined}>{props.children || props.otherwise}</dd>
    </>
  );
}
