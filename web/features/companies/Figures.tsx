import { Box, Text } from '@mantine/core';

const COLUMNS = 'repeat(auto-fill, minmax(8.5rem, 1fr))';

/** Named values side by side. Those that are null are left out. */
export function Figures({
  items,
  size = 'xl',
}: {
  items: [name: string, value: string | null][];
  size?: 'sm' | 'xl';
}) {
  return (
    <Box component="dl" m={0} display="grid" style={{ gap: '1rem', gridTemplateColumns: COLUMNS }}>
      {items.map(
        ([name, value]) =>
          value !== null && (
            <div key={name}>
              <Text component="dt" size="sm" c="dimmed">
                {name}
              </Text>
              <Text
                component="dd"
                size={size}
                fw={size === 'xl' ? 600 : 500}
                style={{ overflowWrap: 'anywhere' }}
              >
                {value}
              </Text>
            </div>
          ),
      )}
    </Box>
  );
}
