export default {
  "threads.bad-size": "线程数必须是不小于 1 的整数，不能是 {size}。",
};
