import { TextInput, type TextInputProps } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface Props extends Omit<TextInputProps, 'type'> {
  withTime?: boolean;
}

/** The browser's own field. It reports a date such as 31/02 as blank, so this one says what is wrong. */
export function DateField({ withTime, error, onBlur, ...input }: Props) {
  const { t } = useTranslation('validation');
  const [wasUnreadable, setWasUnreadable] = useState(false);
  if (wasUnreadable && input.value) setWasUnreadable(false);
  return (
    <TextInput
      type={withTime ? 'datetime-local' : 'date'}
      // Otherwise the year takes six digits, and swallows the hour that is typed after it.
      max={withTime ? '9999-12-31T23:59' : '9999-12-31'}
      {...input}
      error={wasUnreadable ? t('date') : error}
      onBlur={(event) => {
        setWasUnreadable(event.currentTarget.validity.badInput);
        onBlur?.(event);
      }}
    />
  );
}
