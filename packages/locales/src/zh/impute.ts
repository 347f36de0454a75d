export default {
  "impute.title": "缺失值填补",
  "impute.description": "用训练样本的均值或中位数填补每个缺失值",
  "impute.option.with": "用什么填补缺失值",
  "impute.empty": "所有训练样本都缺少 {features} 的值，因此用 0 填补。",
  "impute.table": "缺失值",
  "impute.table-meaning": "缺少各特征的训练样本数，以及为它们填补的值。",
  "impute.missing": "缺失数",
  "impute.filled-with": "填补值",
};
