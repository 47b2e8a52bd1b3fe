// Two ways to write a map.
const map_data = {"levelKey": 1, "levelData": {"1": [{"id": "1-0-0", "type": "1"}, {"type": 1, "rolNum": 8}, {"type": 1, "rowNum": 8},]}};
export default {levelKey: 'b', blockTypeData: {'2': 1}, levelData: {'1': [{rolNum: 0}, {rolNum: 8}], '2': [{rolNum: 4}]}};
