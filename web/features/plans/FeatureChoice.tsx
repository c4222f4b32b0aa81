import { Checkbox, type CheckboxGroupProps, SimpleGrid } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { features } from '../../../appliance/contract/features.ts';

export function FeatureChoice(props: Omit<CheckboxGroupProps, 'children'>) {
  const { t } = useTranslation('plans');
  return (
    <Checkbox.Group {...props}>
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm" mt="xs">
        {features.map((feature) => (
          <Checkbox key={feature} value={feature} label={t(`features.${feature}`)} />
        ))}
      </SimpleGrid>
    </Checkbox.Group>
  );
}
