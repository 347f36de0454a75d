export default {
  "standardize.title": "标准化",
  "standardize.description": "使每个特征的均值为 0、标准差为 1，以消除量纲的影响",
  "standardize.table": "均值和标准差",
};
