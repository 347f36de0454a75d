import { PRIORS } from "./shared-options.ts";

export default {
  "parzen.title": "Parzen 窗",
  "parzen.description": "在每个训练样本上放一个高斯窗来估计概率密度，判为先验概率与密度之积最大的类",
  "parzen.option.bandwidth": "高斯窗的标准差，单位与特征相同；默认由数据为每个特征分别确定",
  "parzen.option.priors": PRIORS,
  "parzen.bandwidths-title": "窗宽",
  "parzen.bandwidths-meaning": "每个训练样本上高斯窗的标准差。窗越宽，决策边界越平滑。",
};
