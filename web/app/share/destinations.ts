import type messages from '../messages/share.gen.ts';

export type ShareFormat = keyof typeof messages.format.options;
export type Destination = keyof typeof messages.destinations;

export const FORMAT_BY_DESTINATION: Record<Destination, ShareFormat> = {
  message: 'link',
  ownPage: 'tag',
  wordpress: 'tag',
  ghost: 'tag',
  quarto: 'tag',
  canvas: 'iframe',
  moodle: 'iframe',
  otherSite: 'iframe',
  medium: 'picture',
};

export const DEFAULT_DESTINATION_BY_FORMAT: Record<ShareFormat, Destination> = {
  link: 'message',
  tag: 'ownPage',
  iframe: 'otherSite',
  picture: 'medium',
};
