import { t } from '../../ui/language/messages.ts';

export function translateName(name: string): string | undefined {
  const [level = '', par] = name.split(' · par ');
  const names = new Map([
    ['Sliding tiles', t.slider.label],
    ['Warm-up', t.slider.warmUpName],
    ['Easy', t.slider.easyName],
    ['Medium', t.slider.mediumName],
    ['Hard', t.slider.hardName],
    ['Expert', t.slider.expertName],
    ['Full shuffle', t.slider.shuffleName],
    ['Speed', t.slider.speedName],
  ]);
  const translated = names.get(level);
  return translated && par ? t.slider.nameWithPar({ level: translated, par }) : translated;
}
