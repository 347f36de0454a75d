import { PRIORS } from "./shared-options.ts";

export default {
  "kl-swsb.title": "K-L 变换（Sw/Sb）",
  "kl-swsb.description": "在类内离散度矩阵的主轴中，保留最能分开各类均值的轴",
  "kl-swsb.option.components": "保留的轴数；默认为类别数减一",
  "kl-swsb.option.priors": PRIORS,
  "kl-swsb.eigenvectors": "Sw 的特征向量",
  "kl-swsb.j": "各轴上的可分性",
  "kl-swsb.j-meaning": "各轴按 J（类间离散度与类内离散度之比）排序，而不是按特征值排序。",
  "kl-swsb.axes": "保留的轴",
};
