import { SHRINKAGE } from "./shared-options.ts";

export default {
  "micd.title": "最小类内距离",
  "micd.description": "以各类自身的标准差度量距离（马氏距离），判为最近的类（MICD）",
  "micd.option.shrinkage": SHRINKAGE,
};
