// A level
const first = {
    colorStr: ['#fff', '#e5484d', '#30343a', 'teal'],
    colorVal: [2, 1, 2, 0], /* up, down, left, right */
    data: [[0, 2, 3], [2, 1, 1],],
};
