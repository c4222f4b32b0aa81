import { NativeSelect, Stack, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseDevice, chosenDevice, type DeviceKind } from './sound.ts';

/** Browsers name devices only once the microphone has been allowed. */
async function listDevices(): Promise<MediaDeviceInfo[]> {
  const { mediaDevices } = navigator;
  if (!(await mediaDevices.enumerateDevices()).some(({ label }) => label))
    (await mediaDevices.getUserMedia({ audio: true })).getTracks().forEach((track) => track.stop());
  return mediaDevices.enumerateDevices();
}

export function Devices({ onChange }: { onChange: () => void }) {
  const { t } = useTranslation('voice');
  const [devices, setDevices] = useState<MediaDeviceInfo[] | null>([]);
  useEffect(() => {
    const look = () => void listDevices().then(setDevices, () => setDevices(null));
    look();
    if (!isSecureContext) return undefined;
    navigator.mediaDevices.addEventListener('devicechange', look);
    return () => navigator.mediaDevices.removeEventListener('devicechange', look);
  }, []);

  if (!devices)
    return (
      <Text size="sm">{t(`troubles.${isSecureContext ? 'microphone' : 'insecure'}.detail`)}</Text>
    );
  const picker = (kind: DeviceKind) => (
    <NativeSelect
      key={`${kind}${devices.length}`}
      size="xs"
      label={t(`devices.${kind}`)}
      defaultValue={chosenDevice(kind)}
      data={[
        { value: '', label: t('devices.usual') },
        ...devices
          .filter(
            (device) => device.kind === kind && device.deviceId && device.deviceId !== 'default',
          )
          .map(({ deviceId, label }) => ({ value: deviceId, label })),
      ]}
      onChange={(event) => {
        chooseDevice(kind, event.currentTarget.value);
        onChange();
      }}
    />
  );
  return <Stack gap={6}>{[picker('audioinput'), picker('audiooutput')]}</Stack>;
}
