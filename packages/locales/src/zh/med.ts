export default {
  "med.title": "最小欧氏距离",
  "med.description": "判为均值最近的类（MED）",
};
