export default {
  "logistic.title": "Logistic 回归",
  "logistic.description": "用最大似然法拟合 Logistic 模型，判为概率最大的类",
  "logistic.option.penalty": "对标准化权重的岭惩罚；默认不加，似然函数没有最大值时加一个很小的惩罚",
  "logistic.no-maximum": "有些类别线性可分，似然函数没有最大值。请增大 {option}，或不设置它。",
  "logistic.ridge": "有些类别线性可分，似然函数没有最大值：已加入 {ridge} 的岭惩罚。",
  "logistic.coefficients": "系数",
  "logistic.coefficients-meaning": "各类相对于 {first} 的对数几率。",
  "logistic.fit": "对训练样本的拟合程度",
  "logistic.all-rows": "全部样本",
  "logistic.deviance": "偏差",
  "logistic.penalty": "惩罚",
};
