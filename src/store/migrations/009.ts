export const ninth = `
  update settings set key = 'site-kind', value = 'community' where key = 'hide-classroom' and value = '1';
  delete from settings where key = 'hide-classroom'
`;
