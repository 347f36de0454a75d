import { PRIORS, SHRINKAGE } from "./shared-options.ts";

export default {
  "bayes.description": "假定各类服从正态分布，判为后验概率最大的类",
  "bayes.option.covariance":
    "pooled 各类共用一个协方差矩阵（LDA），class 每类一个（QDA），diagonal 只用方差（朴素贝叶斯）",
  "bayes.option.priors": PRIORS,
  "bayes.option.shrinkage": SHRINKAGE,
  "bayes.option.divisor":
    "unbiased 用自由度除离散度矩阵，与 R 相同；n 给出最大似然估计，与 scikit-learn 相同",
  "bayes.divisor-meaning":
    "此处按通常的除数显示。divisor=n 时，判别规则会将其乘以 (nₖ − 1)/nₖ；若为合并协方差矩阵，则乘以 (n − K)/n。",
  "bayes.naive": "朴素贝叶斯",
  "bayes.variances": "各类的方差",
  "bayes.variances-meaning": "假定同一类内各特征相互独立。",
  "bayes.log-determinants": "行列式的对数",
  "bayes.log-determinants-meaning": "分布越宽的类，概率密度整体越低，因此要从它的得分中减去此值的一半。",
  "bayes.qda": "贝叶斯（QDA）",
  "bayes.lda": "贝叶斯（LDA）",
};
