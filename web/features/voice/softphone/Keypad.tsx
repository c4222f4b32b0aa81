import { Button } from '@mantine/core';
import classes from './Softphone.module.css';

export const KEYS = '123456789*0#'.split('');

export const Keypad = ({ onPress }: { onPress: (key: string) => void }) => (
  <div className={classes.keypad}>
    {KEYS.map((key) => (
      <Button key={key} variant="default" fz="lg" h={38} onClick={() => onPress(key)}>
        {key}
      </Button>
    ))}
  </div>
);
