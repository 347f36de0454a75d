import { PRIORS, SHRINKAGE } from "./shared-options.ts";

export default {
  "fisher.title": "Fisher 线性判别",
  "fisher.description": "寻找使类间离散度与类内离散度之比最大的方向",
  "fisher.option.components": "保留的轴数；默认为类别数减一",
  "fisher.option.priors": PRIORS,
  "fisher.option.shrinkage": SHRINKAGE,
  "fisher.equal-means": "各类的均值相等，fisher 找不到投影方向。请尝试利用协方差矩阵的方法。",
  "fisher.means-in-few-directions":
    "Fisher 线性判别只找到 {found, number} 个轴，而不是 {usual} 个，因为这 {classes} 个类的均值在其他方向上没有差别。",
  "fisher.rows-in-few-directions":
    "Fisher 线性判别对 {classes} 个类只找到 {found, number} 个轴，而不是 {usual} 个，因为特征空间没有更多的方向。",
  "fisher.degrees-of-freedom": "自由度",
  "fisher.correlation": "相关系数",
  "fisher.canonical": "典型相关系数",
  "fisher.canonical-meaning": "λ 是类间平方和与类内平方和之比；r² 是该轴的方差中由类别解释的比例。",
  "fisher.wilks": "Wilks Λ 统计量",
  "fisher.wilks-meaning":
    "从该轴起尚未被解释的方差比例。p 值（Bartlett χ² 检验）小，说明各类均值在这些轴上有差别。",
  "fisher.box": "Box M 检验",
  "fisher.box-meaning": "p 值小，说明各类的协方差矩阵不同，二次判别规则可能更好。",
  "fisher.all-classes": "所有类别",
  "fisher.pooled-meaning":
    "许多教材使用各类离散度矩阵之和 Sw = (n − K) Sₚ。它给出的方向相同，只是 J 缩小为 1/(n − K)。",
  "fisher.sw-meaning":
    "另一些教材使用这个按先验概率加权的 Sw。若各类协方差矩阵相等，或各类样本数和先验概率都相等，它就等于 Sₚ；否则给出的方向不同。这里的 Fisher 线性判别使用 Sₚ。",
  "fisher.raw": "原始系数",
  "fisher.raw-meaning": "各特征在其原有单位下的权重。",
  "fisher.directions": "单位方向向量",
  "fisher.directions-meaning": "同样的轴，长度归一化为 1。",
  "fisher.standardised": "标准化系数",
  "fisher.standardised-meaning": "以标准差为单位的权重，可在特征之间比较。",
  "fisher.structure": "结构系数",
  "fisher.structure-meaning": "各特征与该轴的类内相关系数。",
  "fisher.centroids": "类中心",
  "fisher.centroids-meaning": "各类均值在轴上的投影。",
  "fisher.j": "各轴上的可分性",
};
