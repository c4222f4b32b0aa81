import { BaseEdge, type EdgeProps, getBezierPath, getSmoothStepPath } from '@xyflow/react';

/** A curve that turned back would cut across the steps, so a way back goes round them in straight lines. */
export function Wire(props: EdgeProps) {
  const { sourceX, targetX, targetY, markerEnd } = props;
  const [path] =
    targetX > sourceX
      ? getBezierPath(props)
      : getSmoothStepPath({ ...props, centerY: targetY - 52, borderRadius: 14, offset: 24 });
  return <BaseEdge path={path} markerEnd={markerEnd} />;
}
