/** Text that links are compressed against. Version 1 links can't be read if one letter changes. */
export const LINK_DICTIONARY = '{"version":1,"textures":[{"id":0,"name":"';
