const [peer, folder, variant] = process.argv.slice(2);
const { serve } = await import(`./${peer}.js`);
console.log(`ready at http://127.0.0.1:${await serve(folder, variant)}`);
